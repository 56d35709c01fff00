import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";

/** A table that scrolls sideways on a narrow screen, where the page must not. */
export function Table(props: { heads: Child[]; class?: string; children: Child }): JSX.Element {
  return (
    <div class="table">
      <table class={props.class}>
        <thead>
          <tr>
            {props.heads.map((head) => (
              <th scope="col">{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}
