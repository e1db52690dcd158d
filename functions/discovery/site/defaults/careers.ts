import { CAREER_ROLES, type CareerRole } from '#shared/discovery/careers/rules';

const ROLE_TEXTS: Record<CareerRole, [title: string, description: string]> = {
  teacher: ['Teacher', 'Explain a subject that you love, one short lecture at a time.'],
  subject_matter_expert: ['Subject matter expert', 'Set questions, write solutions and check our courses.'],
  content_writer: ['Content writer', 'Turn lectures into notes that are easy to revise from.'],
  video_editor: ['Video editor', 'Cut recordings into clear, well-paced lectures.'],
  graphic_designer: ['Graphic designer', 'Draw the diagrams and posters that make ideas stick.'],
  web_developer: ['Web developer', 'Keep this site quick on every phone and network.'],
  app_developer: ['App developer', 'Bring the classroom to phones and tablets.'],
  android_developer: ['Android developer', 'Build for the phones that our students use.'],
};

/** Only teachers apply on this site. Any other role needs a link before it can be opened. */
export const DEFAULT_ROLES = CAREER_ROLES.map((id) => {
  const [title, description] = ROLE_TEXTS[id];
  return { id, title, description, enabled: id === 'teacher' };
});
