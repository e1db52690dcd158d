import MarkdownIt from 'markdown-it';
import classes from './faq.module.css';

// HTML in an answer stays text, and a URL that would run a script is not linked.
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true }).disable([
  'image',
  'heading',
  'lheading',
  'code',
]);

export default function FaqAnswer({ text }: { text: string }) {
  // oxlint-disable-next-line react/no-danger -- the renderer escapes all that the author wrote.
  return <div className={classes.answer} dangerouslySetInnerHTML={{ __html: markdown.render(text) }} />;
}
