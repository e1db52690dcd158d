import { LibraryPage } from '@/features/content/authoring/library/library-page';

export default function QuestionsConsole() {
  return <LibraryPage />;
}
