import { Box } from '@mantine/core';
import type { AnsweredQuestion } from './kinds/view';
import { RichText } from './rich-text';

const FORMULA_OR_PICTURE = /\$|\\(?:[([]|begin)|!\[|<img/;

function textsOf(question: AnsweredQuestion) {
  const { format, passageFormat, translation, solution = '', translatedSolution = '' } = question;
  return [
    ...(translation ? [question, translation] : [question]).flatMap(
      ({ text, passage = '', prompts = [], options = [] }) => [
        ...[text, ...prompts, ...options.map((option) => option.text)].map((each) => [each, format] as const),
        [passage, passageFormat] as const,
      ],
    ),
    ...[solution, translatedSolution].map((each) => [each, question.solutionFormat] as const),
  ];
}

/** Rendering questions hidden preloads their pictures and fonts, in both languages, while there is still a connection. */
export function PreloadQuestions({ questions }: { questions: AnsweredQuestion[] }) {
  const texts = new Map(questions.flatMap(textsOf).filter(([text]) => FORMULA_OR_PICTURE.test(text)));
  return (
    <Box h={0} inert style={{ overflow: 'hidden', visibility: 'hidden' }}>
      {[...texts].map(([text, format]) => (
        <RichText key={text} text={text} format={format} />
      ))}
    </Box>
  );
}
