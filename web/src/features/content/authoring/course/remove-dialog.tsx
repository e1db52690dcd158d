import { parseId } from '#shared/content/catalog/ids';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { editCourse } from '../queries';

interface Props {
  what: string;
  /** A chapter or an item, or the course's id with its certification's fingerprint. */
  thing: { id: string; stamp: string };
  onRemoved?: () => void;
  onClose: () => void;
}

export function RemoveDialog({ what, thing: { id, stamp }, onRemoved, onClose }: Props) {
  return (
    <ConfirmDialog
      title={`Remove ${what}?`}
      text="It leaves the course when you next publish. Students keep their progress, results and certificates."
      yes="Remove"
      onConfirm={() => editCourse(parseId(id).courseId, { type: 'remove', id, stamp }).then(onRemoved)}
      onClose={onClose}
    />
  );
}
