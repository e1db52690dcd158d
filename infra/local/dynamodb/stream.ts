import type { FunctionHost } from '../lambda';
import type { Change } from './engine';

/** The table's stream, with the stack's filters. Events lost in a crash are picked up by the schedules. */
export function streamTo(functions: FunctionHost, changes: Change[]) {
  for (const { before, after } of changes) {
    if (before || !after?.type?.S) continue;
    const record = { eventName: 'INSERT', eventSource: 'aws:dynamodb', dynamodb: { NewImage: after } };
    functions.notify((spec) => spec.onNewItems === after.type?.S, { Records: [record] });
  }
}
