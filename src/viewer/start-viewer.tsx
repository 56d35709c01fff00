import { Hono } from "hono";
import { raw } from "hono/html";
import { HTTPException } from "hono/http-exception";
import type { Child } from "hono/jsx";
import { type LoopbackServer, listenOnLoopback } from "../runs/loopback-server.ts";
import { AccessSearchPage } from "./access/access-search-page.tsx";
import { ComparePage } from "./compare-page.tsx";
import { Progress } from "./experiment/progress.tsx";
import { documentOf, SERVED_POLICY } from "./frame.tsx";
import { LiveExperiment } from "./live-experiment.tsx";
import { Pager, pageAround } from "./parts/pager.tsx";
import { reviewRoutes } from "./review/review-routes.tsx";
import { judgedRun, numberIn, refuse } from "./routing.ts";
import { runRoutes } from "./run/run-routes.tsx";
import { filterOf, meetsFilter, runsHrefAt } from "./run-filter.ts";
import { FilterForm, RunTable } from "./run-list.tsx";
import type { FigureOptions } from "./snapshot.ts";
import { counted } from "./wording.ts";

const RUNS_A_PAGE = 50;

/** The part of a page that its script replaces as a sweep goes on. */
function following(experiment: LiveExperiment, content: Child): Child {
  const unchecked = experiment.index.unchecked.length;
  return (
    <>
      <p id="out-of-touch" class="notice warn" role="alert" hidden>
        The viewer does not answer, so this page may be out of date. It keeps trying. If you start the viewer
        again, open the address that it prints.
      </p>
      <div data-version={experiment.version}>
        {experiment.problem && (
          <p class="notice warn">The folder could not be read again. {experiment.problem}</p>
        )}
        {content}
        {unchecked > 0 && (
          <p class="notice none">
            The evidence of {counted(unchecked, "run")} is still being checked for damage.
          </p>
        )}
      </div>
    </>
  );
}

function appOf(experiment: LiveExperiment): Hono {
  const { index } = experiment;
  const { name } = index;
  const app = new Hono();

  app.use(async (c, next) => {
    if (c.req.path !== "/version") index.giveWay();
    await next();
    c.header("content-security-policy", SERVED_POLICY);
    c.header("x-content-type-options", "nosniff");
    c.header("cross-origin-resource-policy", "same-origin");
    c.header("cache-control", "no-cache");
  });
  app.on("GET", ["/", "/version", "/runs", "/access", "/review"], async (_, next) => {
    await experiment.catchUp();
    await next();
  });

  app.get("/", (c) =>
    c.html(documentOf({ title: name, tab: "Experiment", name }, following(experiment, raw(experiment.html)))),
  );
  app.get("/version", (c) => c.text(experiment.version));

  app.get("/runs", (c) => {
    const filter = filterOf(c.req.query());
    const matching = experiment.rows.filter((row) => meetsFilter(row, filter));
    const page = pageAround(matching, numberIn(c, "from"), RUNS_A_PAGE);
    const list = (
      <>
        <Progress progress={experiment.progress} />
        <p class="note count" role="status">
          {page.total.toLocaleString("en")} of {counted(experiment.rows.length, "run")}, worst first.{" "}
          {Object.keys(filter).length > 0 && <a href="/runs">Clear the filter</a>}
        </p>
        {page.total === 0 && <p class="empty">No run matches.</p>}
        {page.total > 0 && <RunTable rows={page.items} hrefOf={({ key }) => `/runs/${key}`} />}
        <Pager page={page} what="runs" href={(start) => `${runsHrefAt("/runs")(filter)}&from=${start}`} />
      </>
    );
    const content = [
      <h1>Runs</h1>,
      <FilterForm rows={experiment.rows} filter={filter} />,
      following(experiment, list),
    ];
    return c.html(documentOf({ title: "Runs", tab: "Runs", name }, content));
  });
  app.route(
    "/runs",
    runRoutes(index, () => experiment.prices),
  );

  app.get("/compare", (c) => {
    const [a, b] = [judgedRun(index, c.req.query("a")), judgedRun(index, c.req.query("b"))];
    const page = <ComparePage a={a} b={b} from={numberIn(c, "from")} />;
    return c.html(documentOf({ title: "Side by side", tab: "Runs", name }, page));
  });

  app.get("/access", (c) => {
    const page = (
      <AccessSearchPage entries={index.entries} query={c.req.query("q") ?? ""} from={numberIn(c, "from")} />
    );
    return c.html(documentOf({ title: "Access record", tab: "Access", name }, page));
  });
  app.route("/review", reviewRoutes(index));

  // A browser asks for this beside a page of plain text.
  app.get("/favicon.ico", (c) => c.body(null, 204));
  app.all("*", () => refuse(404, "There is no such page."));
  app.onError((error, c) => {
    const status = error instanceof HTTPException ? error.status : 500;
    const title = status === 404 ? "Not found" : "That did not work";
    return c.html(
      documentOf({ title, name }, [<h1>{title}</h1>, <p class="lede">{error.message}</p>]),
      status,
    );
  });
  return app;
}

/** Reads the runs in a folder, and serves pages over them to this machine alone. */
export async function startViewer(
  dir: string,
  { port, ...options }: FigureOptions & { port?: number } = {},
): Promise<LoopbackServer & { runs: number }> {
  const experiment = await LiveExperiment.open(dir, options);
  const server = await listenOnLoopback(appOf(experiment).fetch, { port }).catch((error) => {
    experiment.index.close();
    throw error;
  });
  return {
    url: server.url,
    runs: experiment.rows.length,
    close() {
      experiment.index.close();
      return server.close();
    },
  };
}
