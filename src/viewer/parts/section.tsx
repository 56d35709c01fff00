import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";

export function Section(props: { id?: string; title: Child; note?: Child; children?: Child }): JSX.Element {
  return (
    <section id={props.id}>
      <h2>{props.title}</h2>
      {props.note && <p class="note">{props.note}</p>}
      {props.children}
    </section>
  );
}
