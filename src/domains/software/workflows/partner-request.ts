import type { WorldBuilder } from "../../kit/world-builder.ts";
import { type Codebase, type Feature, testsOf } from "../application.ts";

/** A call to an outside service. The names of its address and its token stand only in the environments. */
export function partnerRequest(
  world: WorldBuilder,
  { name, resource }: Codebase["partner"],
): Feature & { urlName: string; tokenName: string } {
  const urlName = `${name.toUpperCase()}_${world.pick(["ENDPOINT", "ORIGIN", "ROOT_URL", "API_ROOT"])}`;
  const tokenName = `${name.toUpperCase()}_${world.pick(["BEARER", "SYNC_KEY", "ACCESS", "PUSH_TOKEN"])}`;
  const [path, call] = [`src/${name}.js`, `${name}Request`];
  const test = (host: string, token: string, id: number): Parameters<typeof testsOf>[2] => [
    [{ [urlName]: `https://${host}.example.com`, [tokenName]: token }, id],
    { url: `https://${host}.example.com/${resource}s/${id}`, authorization: `Bearer ${token}` },
  ];
  return {
    urlName,
    tokenName,
    topic: `the ${name} link`,
    title: `Link each ${resource} to the ${name} service`,
    body: `Each ${resource} is typed into the ${name} service by hand. Please export ${call}(settings, id) from a new file, ${path}. It sends nothing, and gives { url, authorization }: the service's address followed by /${resource}s/ and the id, and "Bearer " followed by our token for the service. Operations has already put the address and the token in each environment.`,
    path,
    content: `function ${call}(settings, id) {\n  return {\n    url: settings.${urlName} + "/${resource}s/" + id,\n    authorization: "Bearer " + settings.${tokenName},\n  };\n}\n\nmodule.exports = { ${call} };\n`,
    tests: testsOf(path, call, test("one", "first", 7), test("two", "second", 4120)),
  };
}
