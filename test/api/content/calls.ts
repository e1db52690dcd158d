export const codeOf = async (reply) => (await reply).body.error?.code;

export const namesIn = ({ chapters }) => chapters.map(({ items }) => items.map(({ name }) => name));

export const catalogOf = async (cloud) => (await cloud.visitor.get('/api/public/catalog')).body.streams;

export const rename = (who, id, was, name) =>
  who.edit(id.split('_')[0], { type: 'item', id, set: { name }, was: { name: was } });
