import type { TestFields } from '#shared/content/authoring/edits';
import type { useSharedForm } from '../../shared-form';

export type SettingsForm = ReturnType<typeof useSharedForm<TestFields>>;
