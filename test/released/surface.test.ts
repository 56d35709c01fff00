import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { commands } from "../../scripts/command-page.ts";
import { root } from "../support/needs.ts";

// Programs are written against what these files list. A line may be added, but a released one never changes or goes.

it("keeps the commands and flags that were released", async () => {
  const lines = commands().flatMap(([name, command]) => [
    `${name} ${command.usage()}`,
    ...command.options.map(({ flags, argChoices = [] }) => `${name} ${flags} ${argChoices.join("|")}`.trim()),
  ]);
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("../fixtures/command-line.txt");
});

it("keeps the library's exports, with their parameters and options", async () => {
  const entries = ["index.ts", "authoring.ts"].map((name) => join(root, "src", name));
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile).config,
    ts.sys,
    root,
  );
  const program = ts.createProgram(entries, options);
  const checker = program.getTypeChecker();
  const isOurs = (symbol) =>
    symbol.declarations?.some((node) => !node.getSourceFile().fileName.includes("node_modules"));
  const fieldsOf = (type) => {
    const fields = checker
      .getPropertiesOfType(checker.getNonNullableType(type))
      .filter((field) => isOurs(field) && !field.name.includes("#"));
    return fields.length > 0
      ? ` { ${fields
          .map(({ name, flags }) => `${name}${flags & ts.SymbolFlags.Optional ? "?" : ""}`)
          .sort()
          .join(", ")} }`
      : "";
  };
  const describe = (exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (!isOurs(symbol)) return exported.name;
    const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
    if (!signature) return exported.name + fieldsOf(checker.getDeclaredTypeOfSymbol(symbol));
    const parameters = signature.parameters.map((parameter) => {
      const name = parameter.name.startsWith("__") ? "options" : parameter.name;
      return `${name}${checker.isOptionalParameter(parameter.valueDeclaration) ? "?" : ""}${fieldsOf(checker.getTypeOfSymbol(parameter))}`;
    });
    return `${exported.name}(${parameters.join(", ")})`;
  };
  const listed = entries.map((entry) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
      .map(describe)
      .sort()
      .join("\n"),
  );
  await expect(`# fenceline\n${listed[0]}\n\n# fenceline/authoring\n${listed[1]}\n`).toMatchFileSnapshot(
    "../fixtures/library.txt",
  );
});
