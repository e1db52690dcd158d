import { keyTexts } from '../questions/answering';
import type { PracticeQuestion } from './api';

/** The key in short, where an option's id is its letter. Empty for the kinds whose solutions show no letters. */
export const keyBesideSolution = (question: PracticeQuestion) =>
  question.kind === 'ordering' || question.kind === 'matching'
    ? ''
    : keyTexts(question, (id) => id.toUpperCase()).join(' or ');
