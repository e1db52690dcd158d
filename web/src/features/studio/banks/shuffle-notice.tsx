import { Alert } from '@mantine/core';
import type { BankQuestion } from '#shared/api/studio-banks';
import { keepsItsOrder } from '#shared/assessment/option-order';
import { counted } from '#shared/counted';

export function ShuffleNotice({ questions }: { questions: BankQuestion[] }) {
  const kept = questions.filter(keepsItsOrder).length;
  return (
    <Alert color="orange" py="xs" title="Options are shuffled">
      {kept > 0 && `The options of ${counted(kept, 'question')}, marked "Not shuffled", stay in your order. `}
      Only a guess finds options that refer to others, as &quot;Both A and B&quot; does. If it has missed one,
      open that question and tick &quot;Keep the options in this order&quot;.
    </Alert>
  );
}
