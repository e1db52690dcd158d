import { CAREER_ROLES, type CareerRole } from '#shared/discovery/careers/rules';
import { msg } from '#shared/text/messages';

const ROLE_TEXTS: Record<CareerRole, [title: string, description: string]> = {
  teacher: [msg('Teacher'), msg('Explain a subject that you love, one short lecture at a time.')],
  subject_matter_expert: [
    msg('Subject matter expert'),
    msg('Set questions, write solutions and check our courses.'),
  ],
  content_writer: [msg('Content writer'), msg('Turn lectures into notes that are easy to revise from.')],
  video_editor: [msg('Video editor'), msg('Cut recordings into clear, well-paced lectures.')],
  graphic_designer: [msg('Graphic designer'), msg('Draw the diagrams and posters that make ideas stick.')],
  web_developer: [msg('Web developer'), msg('Keep this site quick on every phone and network.')],
  app_developer: [msg('App developer'), msg('Bring the classroom to phones and tablets.')],
  android_developer: [msg('Android developer'), msg('Build for the phones that our students use.')],
};

/** Only teachers apply on this site. Any other role needs a link before it can be opened. */
export const DEFAULT_ROLES = CAREER_ROLES.map((id) => {
  const [title, description] = ROLE_TEXTS[id];
  return { id, title, description, enabled: id === 'teacher' };
});
