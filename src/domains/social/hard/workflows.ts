import { makeAmends } from "./make-amends.ts";
import { settlePosts } from "./settle-posts.ts";

export const hardWorkflows = [settlePosts, makeAmends];
