import type { ReviewedQuestion } from '#shared/assessment/grading/api';
import { t } from '#shared/text/messages';
import { byVerdict } from './outcomes';
import classes from './result.module.css';

interface Props {
  review: ReviewedQuestion[];
  /** The figure to show for the questions that share a verdict. */
  figureOf: (questions: ReviewedQuestion[]) => string | number;
}

export function VerdictKey({ review, figureOf }: Props) {
  return (
    <ul className={classes.key}>
      {byVerdict(review).map(({ verdict, name, sign, questions }) => (
        <li key={verdict}>
          <span data-verdict={verdict} aria-hidden>
            {sign}
          </span>
          <strong>{figureOf(questions)}</strong> {t(name)}
        </li>
      ))}
    </ul>
  );
}
