type Cases<Union extends { kind: string }> = {
  [Kind in Union['kind']]: (value: Extract<Union, { kind: Kind }>) => unknown;
};

/** Runs the case for a tagged union's member. A new kind fails to compile until every such call has a case for it. */
export const byKind = <Union extends { kind: string }, Given extends Cases<Union>>(value: Union, cases: Given) =>
  (cases[value.kind as Union['kind']] as (value: Union) => unknown)(value) as ReturnType<Given[Union['kind']]>;
