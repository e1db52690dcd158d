import { Alert } from '@mantine/core';
import { hasFixedOptionOrder } from '#shared/assessment/questions/option-order';
import type { BankQuestion } from '#shared/content/authoring/banks-api';
import { pluralize } from '#shared/pluralize';

export function ShuffleNotice({ questions }: { questions: BankQuestion[] }) {
  const kept = questions.filter(hasFixedOptionOrder).length;
  return (
    <Alert color="orange" py="xs" title="Options are shuffled">
      {kept > 0 &&
        `The options of ${pluralize(kept, 'question')}, marked "Not shuffled", stay in your order. `}
      Only a guess finds options that refer to others, as &quot;Both A and B&quot; does. If it has missed one,
      open that question and tick &quot;Keep the options in this order&quot;.
    </Alert>
  );
}
