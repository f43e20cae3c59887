// Finds the source's calls for messages. The type checker knows which ids t(`perk.${name}`) can ask for.
import ts from 'typescript';

const literalsOf = (type) =>
  (type.isUnion() ? type.types : [type]).filter((part) => part.isStringLiteral()).map(({ value }) => value);

/** Of each call: the ids that its function knows, those that it can ask for, and the names of its values. */
export function findMessageCalls() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    { ...config, include: ['src', 'assets'] },
    ts.sys,
    '.',
  );
  const host = ts.createCompilerHost(options);
  // Babylon's types take most of the time to read, and no id comes from them.
  host.fileExists = (name) => !name.includes('@babylonjs') && ts.sys.fileExists(name);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  const program = ts.createProgram(fileNames, options, host);
  const checker = program.getTypeChecker();
  const calls = [];

  const note = (call) => {
    const [id, values] = call.arguments;
    if (!id || ts.isSpreadElement(id)) return;
    const [signature] = checker.getTypeAtLocation(call.expression).getCallSignatures();
    const known = signature ? literalsOf(signature.getTypeParameterAtPosition(0)).sort() : [];
    if (known.length === 0) return;
    const file = call.getSourceFile();
    calls.push({
      place: `${file.fileName}:${file.getLineAndCharacterOfPosition(call.getStart()).line + 1}`,
      known,
      ids: literalsOf(checker.getTypeAtLocation(id)),
      values: values
        ? checker
            .getTypeAtLocation(values)
            .getProperties()
            .map(({ name }) => name)
        : [],
    });
  };
  const visit = (node) => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) note(node);
    ts.forEachChild(node, visit);
  };
  for (const name of fileNames) visit(program.getSourceFile(name));
  return calls;
}
