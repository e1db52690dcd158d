import { accountApi } from '#shared/accounts/account/api';
import { privacyApi } from '#shared/accounts/privacy/api';
import { careersApi } from '#shared/discovery/careers/api';
import { siteApi } from '#shared/discovery/site/api';
import { siteStaffApi } from '#shared/discovery/site/staff-api';
import { type Check, CheckSkipped, fetchWithTimeout } from '../check';
import { callApi, requireOrSkip, sendRequest, type DeepCheckState } from './state';

const isCompressed = ({ headers }: Response) => /gzip|br/.test(headers.get('content-encoding') ?? '');

export const COMPRESSION: Check<DeepCheckState> = {
  name: 'Replies are compressed, whether cached or private',
  async run(trial) {
    requireOrSkip(trial.isAuthor);
    if (!isCompressed(await sendRequest(trial, accountApi.listCountries, {})))
      return 'A cached reply came whole. Switch compression on for /api/public/* in CloudFront.';
    return (
      !isCompressed(await sendRequest(trial, siteStaffApi.getContent, {})) &&
      'A private reply came whole. CloudFront has to pass Accept-Encoding on for /api/*. Run npx cdk deploy again.'
    );
  },
};

export const FORM_UPLOAD: Check<DeepCheckState> = {
  name: "A form uploads a file, and the student's export links to it",
  async run(trial) {
    requireOrSkip(trial.token);
    const { roles } = await callApi(trial, siteApi.getCareers, {});
    if (!roles.some(({ id, enabled }) => id === 'teacher' && enabled)) throw new CheckSkipped();
    const text = '%PDF-1.4';
    // The application is never submitted, so no member of staff sees it.
    const { resume } = await callApi(trial, careersApi.startApplication, {
      subjects: 'A check by academy doctor',
      resume: { name: 'resume.pdf', size: text.length },
      lectureLink: trial.url.replace(/^http:/, 'https:'),
    });
    const body = new FormData();
    for (const [name, value] of Object.entries(resume.fields)) body.append(name, value);
    body.append('file', new Blob([text]));
    const { ok, status } = await fetchWithTimeout(resume.url, { method: 'POST', body });
    if (!ok) return `S3 refused the form with ${status}.`;

    const [file] = ((await callApi(trial, privacyApi.exportData, {})).records.file ?? []) as {
      url: string;
    }[];
    return (
      !(file && (await (await fetchWithTimeout(file.url)).text()) === text) &&
      "The export's link does not download it. Read the log of the privacy function."
    );
  },
};
