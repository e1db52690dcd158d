import type { ComponentProps } from 'react';
import { useHasQuestions } from '@/features/assessment/practice/has-questions';
import HomeCard from '@/features/learning/revision/home-card';

export default function RevisionCard(props: ComponentProps<typeof HomeCard>) {
  return useHasQuestions() ? <HomeCard {...props} /> : null;
}
