import { activeLanguage } from '#shared/text/messages';

export const languageName = (code: string) =>
  new Intl.DisplayNames([activeLanguage()], { type: 'language' }).of(code) ?? code;
