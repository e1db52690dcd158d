import { Anchor, Box, Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBrandLinkedin, IconDownload, IconMaximize, IconShare } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { Certificate } from '#shared/assessment/certificates/api';
import { CERTIFICATE_SIZE } from '#shared/assessment/certificates/design';
import { slugify } from '#shared/content/catalog/paths';
import { t } from '#shared/text/messages';
import { istDay } from '#shared/time';
import { rich } from '@/lib/rich';
import { Dialog } from '@/ui/dialog';
import { ShareDialog, ShareLinks } from '@/ui/share-dialog';
import { CertificateImage } from './certificate-image';
import classes from './certificate-panel.module.css';

function linkedInProfileUrl({ courseName, issuer, issuedAt, verifyPath, publicId }: Certificate) {
  const [issueYear = '', month] = istDay(issuedAt).split('-');
  const query = new URLSearchParams({
    startTask: 'CERTIFICATION_NAME',
    name: courseName,
    organizationName: issuer,
    issueYear,
    issueMonth: String(Number(month)),
    certUrl: location.origin + verifyPath,
    certId: publicId,
  });
  return `https://www.linkedin.com/profile/add?${query.toString()}`;
}

/** A student's own certificate, with all that they can do with it. */
export function CertificatePanel({ certificate }: { certificate: Certificate }) {
  const { imageUrl, pdfUrl, verifyPath, publicId, issuer, courseName } = certificate;
  const [isViewing, viewing] = useDisclosure();
  const [isSharing, sharing] = useDisclosure();
  const fileName = `${slugify(issuer)}-${publicId}`;
  const boast = t('I have earned a certificate in {course} from {issuer}', { course: courseName, issuer });
  const image = (
    <CertificateImage src={imageUrl} alt={t('Your certificate in {course}', { course: courseName })} />
  );
  const downloading = {
    component: 'a',
    px: 'sm',
    leftSection: <IconDownload size={18} aria-hidden />,
  } as const;

  return (
    <Stack gap="sm">
      {image}
      <Group gap="xs" className={classes.actions}>
        <Button {...downloading} href={imageUrl} download={`${fileName}.jpg`}>
          {t('Download image')}
        </Button>
        <Button {...downloading} href={pdfUrl} download={`${fileName}.pdf`} variant="default">
          {t('PDF')}
        </Button>
        <Button
          variant="default"
          px="sm"
          leftSection={<IconMaximize size={18} aria-hidden />}
          onClick={viewing.open}
        >
          {t('View certificate')}
        </Button>
        <Button
          variant="default"
          px="sm"
          leftSection={<IconShare size={18} aria-hidden />}
          onClick={sharing.open}
        >
          {t('Share')}
        </Button>
        <Button
          component="a"
          href={linkedInProfileUrl(certificate)}
          target="_blank"
          rel="noreferrer"
          variant="default"
          px="sm"
          leftSection={<IconBrandLinkedin size={18} aria-hidden />}
        >
          {t('Add to LinkedIn profile')}
        </Button>
      </Group>
      <ShareLinks url={location.origin + verifyPath} title={boast} />
      <Text size="sm" c="dimmed">
        {rich('Anyone can verify it by its id, {id}.', {
          id: (
            <Anchor component={Link} to={verifyPath} inherit underline="always" display="inline-block">
              {publicId}
            </Anchor>
          ),
        })}
      </Text>
      {isViewing && (
        <Dialog title={courseName} fullScreen onClose={viewing.close}>
          <Box
            className={classes.stage}
            style={{ '--ratio': CERTIFICATE_SIZE.width / CERTIFICATE_SIZE.height }}
          >
            <div className={classes.sheet}>{image}</div>
          </Box>
        </Dialog>
      )}
      {isSharing && <ShareDialog path={verifyPath} title={boast} onClose={sharing.close} />}
    </Stack>
  );
}
