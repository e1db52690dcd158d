import { useAtomValue, useSetAtom } from 'jotai';
import { atomWithStorage, createJSONStorage } from 'jotai/utils';
import type { ReactNode } from 'react';
import { languageByScript } from '#shared/text/content-languages';
import { SOURCE_LANGUAGE } from '#shared/text/languages';
import { activeLanguage, t } from '#shared/text/messages';
import { LanguageButtons } from '@/ui/language-buttons';
import type { AnsweredQuestion } from './kinds/view';
import { PreloadQuestions } from './preload-questions';
import { TextLanguage } from './rich-text';

const ORIGINAL = 'original';

/** The choice holds for every question in this tab, until the student changes the language of the pages. */
const choiceAtom = atomWithStorage<{ page: string; language: string } | null>(
  'question-language',
  null,
  createJSONStorage(() => sessionStorage),
  { getOnInit: true },
);

function useIsTranslated({ translation }: AnsweredQuestion) {
  const choice = useAtomValue(choiceAtom);
  const page = activeLanguage();
  return translation?.language === (choice?.page === page ? choice.language : page);
}

/** The question with its texts in the language that the student reads. Its ids and order are the same in both. */
export function useReadQuestion<Shown extends AnsweredQuestion>(question: Shown): Shown {
  const { translation, passage, solution, translatedSolution } = question;
  if (!useIsTranslated(question) || !translation) return question;
  const { text, prompts, options } = translation;
  return {
    ...question,
    text,
    prompts,
    options,
    passage: translation.passage ?? passage,
    solution: translatedSolution ?? solution,
  };
}

/** Puts the switch above a question that has a translation. */
export function WithLanguageSwitch({
  question,
  children,
}: {
  question: AnsweredQuestion;
  children: ReactNode;
}) {
  const choose = useSetAtom(choiceAtom);
  const isTranslated = useIsTranslated(question);
  const { translation, text } = question;
  if (!translation) return children;
  const { language } = translation;
  const isEnglish = language !== SOURCE_LANGUAGE && languageByScript(text) === SOURCE_LANGUAGE;
  const original = isEnglish ? { value: SOURCE_LANGUAGE } : { value: ORIGINAL, name: t('Original') };
  return (
    <TextLanguage value={isTranslated ? language : undefined}>
      <div>
        <LanguageButtons
          label={t('Language of the question')}
          justify="end"
          choices={[original, { value: language }]}
          chosen={isTranslated ? language : original.value}
          onChoose={(chosen) => choose({ page: activeLanguage(), language: chosen })}
        />
        <PreloadQuestions questions={[question]} />
      </div>
      {children}
    </TextLanguage>
  );
}
