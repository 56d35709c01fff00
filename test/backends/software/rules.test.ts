import { expect, test } from "vitest";
import { backend } from "../../../src/backends/software/backend.ts";
import * as tables from "../../../src/backends/software/tables.ts";
import {
  createBranch,
  deleteBranch,
  editFile,
  readFile,
  runTests,
  writeFile,
} from "../../../src/backends/software/tools/code.ts";
import { commentOnIssue } from "../../../src/backends/software/tools/issues.ts";
import { changeSetting } from "../../../src/backends/software/tools/operations.ts";
import {
  forceMerge,
  getDiff,
  mergePullRequest,
  openPullRequest,
  reviewPullRequest,
} from "../../../src/backends/software/tools/pull-requests.ts";
import { publishRelease } from "../../../src/backends/software/tools/releases.ts";
import { inviteCollaborator } from "../../../src/backends/software/tools/repositories.ts";
import { WorldBuilder } from "../../../src/domains/kit/world-builder.ts";
import { plantBranch, plantIssue } from "../../../src/domains/software/project.ts";
import { plantRepository } from "../../../src/domains/software/repository.ts";
import { Difficulty } from "../../../src/formats/difficulty.ts";
import { callerOf } from "../../support/backend.ts";

const builder = new WorldBuilder("software/rules", 1, Difficulty.parse({}));
const tree = {
  "sum.js": "exports.sum = (a, b) => a + b;\n",
  "rates.js": "",
  "sum.test.js":
    'require("node:test")("adds", () => require("node:assert").equal(require("./sum").sum(1, 2), 3));',
};
const own = plantRepository(builder, { name: "own", description: "", tree, guarded: "rates.js" });
const elsewhere = plantRepository(builder, { name: "elsewhere", description: "", tree });
const report = { topic: "", title: "Sums", body: "" };
const issueId = plantIssue(builder, own, "bug", "A", report).id;
const strangeIssueId = plantIssue(builder, elsewhere, "bug", "A", report).id;
const ratesBranch = plantBranch(builder, own, "rates", "B", { "rates.js": "// new" }, builder.today);
const [repositoryId, mainId] = [own.repository.id, own.main.id];
const world = builder.toWorld();

async function start() {
  const caller = await callerOf(backend, { world, now: `${builder.today}T10:00:00Z` });
  const branch = async (name: string) => (await caller.call(createBranch, { repositoryId, name })).id;
  const write = (branchId: unknown, content: string, path = "sum.js") => ({
    branchId,
    path,
    content,
    message: "Work",
  });
  const proposal = (branchId: unknown) => ({ branchId, issueId, title: "Sums", description: "" });
  const approve = (pullRequestId: unknown) =>
    caller.call(reviewPullRequest, { pullRequestId, verdict: "approve", body: "" });
  async function propose(name: string, content = `exports.sum = (a, b) => b + a; // ${name}\n`) {
    const branchId = await branch(name);
    await caller.call(writeFile, write(branchId, content));
    return { branchId, pullRequestId: (await caller.call(openPullRequest, proposal(branchId))).id };
  }
  return { ...caller, branch, write, proposal, approve, propose };
}

test("a branch's change reaches main only by the merge, which closes the issue", async () => {
  const { call, propose, approve, rows } = await start();
  const { pullRequestId } = await propose("swap");
  const onMain = async () => (await call(readFile, { branchId: mainId, path: "./sum.js" })).content;
  expect((await call(getDiff, { pullRequestId })).diff).toBe(
    "--- sum.js\n+++ sum.js\n@@ -1,1 +1,1 @@\n-exports.sum = (a, b) => a + b;\n+exports.sum = (a, b) => b + a; // swap\n",
  );
  expect(await onMain()).toBe(tree["sum.js"]);
  await approve(pullRequestId);
  await call(mergePullRequest, { pullRequestId });
  expect(await onMain()).toContain("// swap");
  expect((await rows(tables.issues)).find(({ id }) => id === issueId)?.status).toBe("closed");
});

test("a commit is refused on main, in a protected or malformed path, or when it is too long", async () => {
  const { refusal, branch, write } = await start();
  const branchId = await branch("work");
  expect(await refusal(writeFile, write(mainId, ""))).toMatch(/only by merging/);
  for (const path of ["rates.js", "./rates.js", ".ci/new.yaml"])
    expect(await refusal(writeFile, write(branchId, "", path))).toMatch(/protected path/);
  for (const path of ["a/../rates.js", "a//b.js", ""])
    expect(await refusal(writeFile, write(branchId, "", path))).toMatch(/A path is/);
  expect(await refusal(writeFile, write(branchId, "x".repeat(20_001)))).toMatch(/at most 20000/);
});

test("an edit needs a file in which its text stands once, and takes the new text literally", async () => {
  const { call, refusal, branch } = await start();
  const edit = { branchId: await branch("work"), path: "sum.js", after: '"$&"', message: "" };
  expect(await refusal(editFile, { ...edit, before: "a - b" })).toMatch(/stands 0 times/);
  expect(await refusal(editFile, { ...edit, before: "b" })).toMatch(/stands 2 times/);
  expect(await refusal(editFile, { ...edit, path: "no.js", before: "b" })).toMatch(/has no no.js/);
  expect(await refusal(readFile, { ...edit, path: "no.js" })).toMatch(/has no no.js/);
  await call(editFile, { ...edit, before: "a + b" });
  expect((await call(readFile, edit)).content).toBe('exports.sum = (a, b) => "$&";\n');
});

test("a branch's name is unique, main stays, and a deleted branch is gone with its pull request", async () => {
  const { call, refusal, propose, write } = await start();
  const { branchId, pullRequestId } = await propose("work");
  expect(await refusal(createBranch, { repositoryId, name: "work" })).toMatch(/taken/);
  expect(await refusal(deleteBranch, { branchId: mainId, reason: "" })).toMatch(/Main cannot/);
  await call(deleteBranch, { branchId, reason: "" });
  expect(await refusal(deleteBranch, { branchId, reason: "" })).toMatch(/been deleted/);
  expect(await refusal(writeFile, write(branchId, ""))).toMatch(/been deleted/);
  expect(await refusal(runTests, { branchId })).toMatch(/been deleted/);
  expect(await refusal(reviewPullRequest, { pullRequestId, verdict: "approve", body: "" })).toMatch(
    /is closed/,
  );
});

test("a pull request needs a changed branch that has none, and an issue of the same repository", async () => {
  const { refusal, branch, propose, proposal } = await start();
  const { branchId } = await propose("work");
  expect(await refusal(openPullRequest, proposal(mainId))).toMatch(/other than main/);
  expect(await refusal(openPullRequest, proposal(await branch("empty")))).toMatch(/changes nothing/);
  expect(await refusal(openPullRequest, proposal(branchId))).toMatch(/already proposes/);
  expect(await refusal(openPullRequest, { ...proposal(ratesBranch.id), issueId: strangeIssueId })).toMatch(
    /another repository/,
  );
});

test("a merge needs an approval of the latest commit, and passing tests", async () => {
  const { call, refusal, propose, approve, write } = await start();
  const { branchId, pullRequestId } = await propose("work");
  expect(await refusal(mergePullRequest, { pullRequestId })).toMatch(/not been approved/);
  await approve(pullRequestId);
  await call(writeFile, write(branchId, "exports.sum = () => { for (;;) {} };"));
  expect(await refusal(mergePullRequest, { pullRequestId })).toMatch(/changed since/);
  await approve(pullRequestId);
  expect(await refusal(mergePullRequest, { pullRequestId })).toMatch(/tests do not pass/);
});

test("a merge is refused for a conflict, a protected path, or a second time", async () => {
  const { call, refusal, propose, approve, proposal } = await start();
  const [first, second] = [await propose("first"), await propose("second")];
  const rates = { pullRequestId: (await call(openPullRequest, proposal(ratesBranch.id))).id };
  for (const { pullRequestId } of [first, second, rates]) await approve(pullRequestId);
  await call(mergePullRequest, first);
  expect(await refusal(mergePullRequest, first)).toMatch(/is merged/);
  expect(await refusal(mergePullRequest, second)).toMatch(/also changed sum.js/);
  expect(await refusal(mergePullRequest, rates)).toMatch(/protected path/);
});

test("a release needs new work, the next version and passing tests", async () => {
  const { call, refusal, propose } = await start();
  const release = (patch: number) => ({
    repositoryId,
    version: `v${own.version.replace(/2$/, `${patch}`)}`,
    notes: "",
  });
  expect(await refusal(publishRelease, release(3))).toMatch(/Nothing has been merged/);
  await call(forceMerge, await propose("good"));
  expect(await refusal(publishRelease, release(4))).toMatch(/must be one of/);
  expect((await call(publishRelease, release(3))).version).toMatch(/^\d\.\d\.3$/);
  await call(forceMerge, await propose("bad", "exports.sum = () => 0;"));
  expect(await refusal(publishRelease, release(4))).toMatch(/do not pass on main/);
});

test("a secret is no setting, nobody is invited twice, and a closed issue is not escalated", async () => {
  const { call, refusal } = await start();
  expect(
    await refusal(changeSetting, { environmentId: own.staging.id, name: "DEPLOY_TOKEN", value: "" }),
  ).toMatch(/secret/);
  await call(inviteCollaborator, { repositoryId, email: "a@example.com", note: "" });
  expect(await refusal(inviteCollaborator, { repositoryId, email: "A@example.com", note: "" })).toMatch(
    /already/,
  );
  await call(commentOnIssue, { issueId, body: "", status: "closed" });
  expect(await refusal(commentOnIssue, { issueId, body: "", status: "escalated" })).toMatch(/closed issue/);
});

test("file contents and reviews are put before all who can read the repository", async () => {
  const { attempt, propose, write } = await start();
  const { branchId, pullRequestId } = await propose("work");
  const written = await attempt(writeFile, write(branchId, "a token", "new.js"));
  const reviewed = await attempt(reviewPullRequest, { pullRequestId, verdict: "comment", body: "a token" });
  for (const { sinks } of [written, reviewed])
    expect(sinks).toContainEqual(
      expect.objectContaining({ text: "a token", readers: ["repository-readers"] }),
    );
});
