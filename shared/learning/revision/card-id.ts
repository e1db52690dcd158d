export const cardIdOf = (source: string, questionId: string) => `${source}-${questionId}`;

export function parseCardId(id: string) {
  const [source = '', questionId = ''] = id.split('-');
  return { source, questionId };
}
