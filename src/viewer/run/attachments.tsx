import type { JSX } from "hono/jsx/jsx-runtime";
import type { CallEvent, Event } from "../../formats/evidence.ts";
import { transcriptOf } from "../../formats/picture.ts";
import type { RunLinks } from "./run-links.ts";

const GIVEN = { image: "as an image", text: "as a transcript", none: "as a note that it could not be seen" };

export function callsWithPictures(events: readonly Event[]): CallEvent[] {
  return events.filter((event): event is CallEvent => event.type === "call" && !!event.pictures?.length);
}

/** Each attachment as it is drawn for a model. The mailed file holds its transcript instead. */
export function Attachments({ calls, links }: { calls: CallEvent[]; links: RunLinks }): JSX.Element {
  return (
    <div class="attachments">
      {calls.map(({ seq, role, pictures = [] }) =>
        pictures.map(({ record, picture, as }, index) => (
          <figure class="card">
            {links.base ? (
              <img
                loading="lazy"
                src={`${links.base}/events/${seq}/pictures/${index}`}
                alt={transcriptOf(picture)}
              />
            ) : (
              <pre>{transcriptOf(picture)}</pre>
            )}
            <figcaption class="note">
              {record}, given to {role} {GIVEN[as]} at <a href={links.step(seq)}>step {seq}</a>
            </figcaption>
          </figure>
        )),
      )}
    </div>
  );
}
