import { Alert, Button, Skeleton, Stack, Text, TextInput, Title } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconCircleCheck, IconCircleX } from '@tabler/icons-react';
import { useNavigate, useParams } from 'react-router-dom';
import type { Certificate } from '#shared/assessment/certificates/api';
import { certificatePaths, readPublicId } from '#shared/assessment/certificates/public-id';
import { msg, t } from '#shared/text/messages';
import { hasCode } from '@/lib/api-error';
import { Facts } from '@/ui/facts';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { TwoColumns } from '@/ui/two-columns';
import { CertificateImage } from './certificate-image';
import { formatIssueDate } from './issue-date';
import { useVerification } from './queries';

const TITLE = msg('Verify a certificate');

function LookUp({ unknownId }: { unknownId?: string }) {
  const navigate = useNavigate();
  const form = useForm({
    initialValues: { id: unknownId ?? '' },
    validate: {
      id: (id) => (readPublicId(id) ? undefined : t('An id is four groups of five letters and digits')),
    },
  });
  return (
    <Page title={t(TITLE)} width="narrow">
      <form
        onSubmit={form.onSubmit(({ id }) => navigate(certificatePaths(readPublicId(id) ?? '').verifyPath))}
      >
        <Stack>
          <Title>{t(TITLE)}</Title>
          {unknownId ? (
            <Alert color="red" icon={<IconCircleX aria-hidden />}>
              {t('We have issued no certificate with this id.')}
            </Alert>
          ) : (
            <Text c="dimmed">{t("Enter the id that is printed under the certificate's QR code.")}</Text>
          )}
          <TextInput
            label={t('Certificate id')}
            autoCapitalize="characters"
            autoComplete="off"
            {...form.getInputProps('id')}
          />
          <Button type="submit">{t('Verify')}</Button>
        </Stack>
      </form>
    </Page>
  );
}

function Verdict({ holder, courseName, grade, issuedAt, issuer, status, publicId, imageUrl }: Certificate) {
  const isValid = status === 'valid';
  const Symbol = isValid ? IconCircleCheck : IconCircleX;
  return (
    <Page title={`${holder}: ${courseName}`}>
      <TwoColumns>
        <Stack>
          <Title c={isValid ? 'var(--color-done)' : 'var(--mantine-color-error)'}>
            <Symbol size="1.1em" style={{ verticalAlign: '-0.2em' }} aria-hidden />{' '}
            {isValid ? t('This certificate is valid') : t('This certificate has been revoked')}
          </Title>
          <Facts
            label={t('Certificate')}
            rows={[
              [t('Holder'), holder],
              [t('Course'), courseName],
              [t('Grade'), grade],
              [t('Date'), formatIssueDate(issuedAt)],
              [t('Issuer'), issuer],
              [t('Id'), publicId],
            ]}
          />
        </Stack>
        <CertificateImage
          src={imageUrl}
          alt={t('The certificate of {name} in {course}', { name: holder, course: courseName })}
        />
      </TwoColumns>
    </Page>
  );
}

function Verification({ publicId }: { publicId: string }) {
  const query = useVerification(publicId);
  if (hasCode(query.error, 'not_found')) return <LookUp key={publicId} unknownId={publicId} />;
  return (
    <Loaded
      query={query}
      what={t('the certificate')}
      skeleton={
        <Page title={t(TITLE)}>
          <Skeleton h={400} />
        </Page>
      }
    >
      {(certificate) => <Verdict {...certificate} />}
    </Loaded>
  );
}

export default function VerifyPage() {
  const asked = useParams().publicId;
  const publicId = asked && readPublicId(asked);
  return publicId ? <Verification publicId={publicId} /> : <LookUp key={asked} unknownId={asked} />;
}
