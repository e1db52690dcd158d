import { accountApi } from '#shared/accounts/account/api';
import { privacyApi } from '#shared/accounts/privacy/api';
import { careersApi } from '#shared/discovery/careers/api';
import { siteApi } from '#shared/discovery/site/api';
import { siteStaffApi } from '#shared/discovery/site/staff-api';
import { type Check, Skipped, visit } from '../check';
import { call, required, send, type Trial } from './trial';

const isCompressed = ({ headers }: Response) => /gzip|br/.test(headers.get('content-encoding') ?? '');

export const COMPRESSION: Check<Trial> = {
  name: 'Replies are compressed, whether cached or private',
  async examine(trial) {
    required(trial.isAuthor);
    if (!isCompressed(await send(trial, accountApi.listCountries, {})))
      return 'A cached reply came whole. Switch compression on for /api/public/* in CloudFront.';
    return (
      !isCompressed(await send(trial, siteStaffApi.getContent, {})) &&
      'A private reply came whole. CloudFront has to pass Accept-Encoding on for /api/*. Run npx cdk deploy again.'
    );
  },
};

export const FORM_UPLOAD: Check<Trial> = {
  name: "A form uploads a file, and the student's export links to it",
  async examine(trial) {
    required(trial.token);
    const { roles } = await call(trial, siteApi.getCareers, {});
    if (!roles.some(({ id, enabled }) => id === 'teacher' && enabled)) throw new Skipped();
    const text = '%PDF-1.4';
    // The application is never submitted, so no member of staff sees it.
    const { resume } = await call(trial, careersApi.startApplication, {
      subjects: 'A check by academy doctor',
      resume: { name: 'resume.pdf', size: text.length },
      lectureLink: trial.url.replace(/^http:/, 'https:'),
    });
    const body = new FormData();
    for (const [name, value] of Object.entries(resume.fields)) body.append(name, value);
    body.append('file', new Blob([text]));
    const { ok, status } = await visit(resume.url, { method: 'POST', body });
    if (!ok) return `S3 refused the form with ${status}.`;

    const [file] = ((await call(trial, privacyApi.exportData, {})).records.file ?? []) as { url: string }[];
    return (
      !(file && (await (await visit(file.url)).text()) === text) &&
      "The export's link does not download it. Read the log of the privacy function."
    );
  },
};
