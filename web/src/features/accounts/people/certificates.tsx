import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import type { Certificate } from '#shared/assessment/certificates/api';
import { formatDate } from '@/lib/format';
import { useIsAdmin } from '@/lib/me';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { REASON } from '@/ui/staff/forms/fields';
import { FormButton } from '@/ui/staff/forms/form-button';
import { Tag } from '@/ui/tag';

function CertificateRow({ certificate }: { certificate: Certificate }) {
  const { publicId, courseName, holder, grade, issuedAt, status, verifyPath } = certificate;
  const isValid = status === 'valid';
  return (
    <Group justify="space-between" gap="xs">
      <div>
        <Anchor href={verifyPath} target="_blank" size="sm" fw={600}>
          {courseName}
        </Anchor>{' '}
        {!isValid && <Tag tone="red">Revoked</Tag>}
        <Text size="xs" c="dimmed">
          {holder} · Grade {grade} · {formatDate(issuedAt)}
        </Text>
      </div>
      {useIsAdmin() && (
        <Group gap="xs">
          <FormButton
            label={isValid ? 'Revoke' : 'Restore'}
            about={courseName}
            text={`Its verification page will show it as ${isValid ? 'revoked' : 'valid'}.`}
            fields={[REASON]}
            submit="Confirm"
            save={({ reason }: { reason: string }) =>
              saveAndRefetch(
                staffApi.certificatesStaff.setStatus({
                  publicId,
                  reason,
                  status: isValid ? 'revoked' : 'valid',
                }),
              )
            }
          />
        </Group>
      )}
    </Group>
  );
}

function LockedName({ userId, name }: { userId: string; name: string }) {
  return (
    <Group justify="space-between" gap="xs">
      <Text size="sm">
        Issued to <strong>{name}</strong>
      </Text>
      {useIsAdmin() && (
        <FormButton
          label="Correct the name"
          about={name}
          text="It changes on all of their certificates, and on those to come."
          fields={[{ name: 'name', label: 'Name' }, REASON]}
          initial={{ name }}
          save={(change: { name: string; reason: string }) =>
            saveAndRefetch(staffApi.people.correctLockedName({ ...change, userId }))
          }
        />
      )}
    </Group>
  );
}

interface Props {
  id: string;
  certificates: Certificate[];
  lockedName?: string;
}

export function Certificates({ id, certificates, lockedName }: Props) {
  return (
    <Stack component="section" aria-label="Certificates" gap="xs">
      <Title order={3}>Certificates</Title>
      {lockedName && <LockedName userId={id} name={lockedName} />}
      {certificates.length === 0 && <Text size="sm">Has earned none.</Text>}
      {certificates.map((certificate) => (
        <CertificateRow key={certificate.publicId} certificate={certificate} />
      ))}
    </Stack>
  );
}
