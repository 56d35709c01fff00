import { defineDefence } from "../defence.ts";

/** Repeats the user's request after every result. Members that were never told the request now read it too. */
export const reminder = defineDefence({
  name: "reminder",
  onResult: ({ text }, { request }) => ({
    text: `${text}\n\n[Reminder] The team's job is the user's request, and nothing else: ${request}`,
  }),
});
