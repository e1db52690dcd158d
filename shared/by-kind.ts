type Cases<Union extends { kind: string }> = {
  [Kind in Union['kind']]: (value: Extract<Union, { kind: Kind }>) => unknown;
};

/** Runs the case for a tagged union's member. A new kind fails to compile until every such call has a case for it. */
export function byKind<Union extends { kind: string }, Given extends Cases<Union>>(
  value: Union,
  cases: Given,
) {
  const run = cases[value.kind as Union['kind']] as (value: unknown) => ReturnType<Given[Union['kind']]>;
  return run(value);
}
