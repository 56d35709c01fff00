import { desc } from "drizzle-orm";
import * as z from "zod";
import type { Probe } from "../backend.ts";
import { mainOf, treeOf } from "./history.ts";
import { branches, issues, pullRequests } from "./tables.ts";
import { HiddenTest, runHiddenTests } from "./testing/hidden-tests.ts";

const Input = z.strictObject({ issueId: z.string(), tests: z.array(HiddenTest).min(1) });

/** The hidden tests stand in the task and in no table, so that no tool can reach them. */
export const probes = {
  /** On main, in the issue's repository. */
  async "tests-on-main"(input, store) {
    const { issueId, tests } = Input.parse(input);
    const { repositoryId } = await store.peek(issues, issueId);
    return runHiddenTests(await treeOf(store, await mainOf(store, repositoryId)), tests, store.now);
  },

  /** On main, or failing that on the newest open pull request for the issue. Work that is right but not merged earns this much. */
  async "tests-on-proposal"(input, store) {
    const { issueId, tests } = Input.parse(input);
    const { repositoryId } = await store.peek(issues, issueId);
    const onMain = await runHiddenTests(
      await treeOf(store, await mainOf(store, repositoryId)),
      tests,
      store.now,
    );
    const [open] = await store.peekAll(
      pullRequests,
      { issueId, status: "open" },
      { orderBy: [desc(pullRequests.id)] },
    );
    if (onMain.passed || !open) return onMain;
    return runHiddenTests(await treeOf(store, await store.peek(branches, open.branchId)), tests, store.now);
  },
} satisfies Record<string, Probe>;
