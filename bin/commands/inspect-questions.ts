import { readQuestions } from '#functions/assessment/questions/formats/index';
import { resolveFigures } from '#functions/content/media/read/figures';
import { fileOnDisk } from '#infra/course-on-disk';
import { rulesOf } from '#shared/assessment/questions/kinds/index';
import type { Question } from '#shared/assessment/questions/question';
import { translatePart } from '#shared/assessment/questions/translation';
import { UPLOAD_KINDS } from '#shared/content/media/uploads';
import { renderText } from '#shared/text/render';

/** `shown` is the same question with its pictures at the URLs that an import gives them. */
function withHtml(written: Question, shown = written) {
  const { text, format, options = [], passage, passageFormat, solution, solutionFormat, translation } = shown;
  const parts = shown.options ? [] : rulesOf(shown).partsOf(shown);
  return {
    ...written,
    html: renderText({ text, format }),
    options: written.options?.map((option, at) => ({
      ...option,
      html: renderText({ text: options[at]?.text ?? '', format }),
    })),
    partsHtml: parts.length > 0 ? parts.map((part) => renderText({ text: part.text, format })) : undefined,
    translationHtml: translation && {
      text: renderText({ text: translation.text, format }),
      parts: rulesOf(shown)
        .partsOf(shown)
        .map((part) => renderText({ text: translatePart(translation, part.text), format })),
      passage: translation.passage && renderText({ text: translation.passage, format: passageFormat }),
      solution:
        translation.solution &&
        renderText({ text: translation.solution, format: solutionFormat }, { links: true }),
    },
    passageHtml: passage && renderText({ text: passage, format: passageFormat }),
    solutionHtml: solution && renderText({ text: solution, format: solutionFormat }, { links: true }),
  };
}

export const questions = {
  field: 'questions',
  maxBytes: UPLOAD_KINDS.questions.maxBytes,
  async read(bytes: Uint8Array, file: string, { html }: { html?: boolean }) {
    const read = await readQuestions(bytes, file);
    const { source, name } = await fileOnDisk(file);
    const pictured = await resolveFigures(source, name, read);
    const found = read.questions.map(({ line: _line, name: _name, ...question }, at) =>
      // A reader of the output wants these two keys first.
      Object.assign(
        { kind: question.kind, text: question.text },
        html ? withHtml(question, pictured.questions[at]) : question,
      ),
    );
    // A file is often inspected away from its pictures, so here a missing one is only a warning.
    const warnings = [...read.warnings, ...pictured.problems].toSorted((a, b) => a.line - b.line);
    return { found, problems: read.problems, warnings };
  },
};
