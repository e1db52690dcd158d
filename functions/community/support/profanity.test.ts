import { expect, it } from 'vitest';
import { findAbuse } from './profanity';

it.each([
  'assembly, class, shift register, analog, master-slave',
  'The assignment and the assessment use cumsum and analysis',
  'retardation, and the retarded potential',
  'I am Harshit Dikshit, with Anushka, Tanushree, Shital and Fagun Wankhede',
  'I paid ₹455 on my Galaxy A55, and the id is pay_Nfuk3Ass9x',
  'Is the FK in the exam-cum-interview?',
  'The body is retarded at 2 m/s2',
  'a stop cock, a prick punch and a bastard file',
  'Ass. Prof. at TIT Bhopal, from Niger, on Dick and the anal fin',
  'Anup Shit asks what f**k is in Python',
  'मेरा भुगतान नहीं हुआ',
])('lets through: %s', (text) => expect(findAbuse(text)).toBeUndefined());

it.each([
  'fuck',
  'FUCKING app',
  'this is sh1t!',
  'fuuuck',
  'bullshit',
  'you asshole',
  'madarchod',
  'shitty',
  'motherfucker',
])('refuses: %s', (text) => expect(text.split(/[ !]/)).toContain(findAbuse(text)));
