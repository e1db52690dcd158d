import { eitherOf, keyTexts } from '../questions/answering';
import type { PracticeQuestion } from './api';

/** The key in short, where an option's id is its letter. Empty for the kinds whose solutions show no letters. */
export const keyBesideSolution = (question: PracticeQuestion) =>
  question.kind === 'ordering' || question.kind === 'matching'
    ? ''
    : eitherOf(keyTexts(question, (id) => id.toUpperCase()));
