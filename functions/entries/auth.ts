import { addPassword } from '../auth/add-password';
import { confirmWithCode, openAuthenticator } from '../auth/authenticator';
import { checkPassword } from '../auth/check-password';
import { endSession } from '../auth/end-session';
import { getMe } from '../auth/get-me';
import { permitSms } from '../auth/permit-sms';
import { releaseContact } from '../auth/release-contact';
import { startSession } from '../auth/start-session';
import { sendApprovalCode } from '../auth/ways-in/approval';
import { approveLink, linkProvider } from '../auth/ways-in/link-provider';
import { removeWayIn } from '../auth/ways-in/remove-way-in';
import { addEmail, addPhone, sendEmailCode, sendPhoneCode } from '../auth/ways-in/set-contact';
import { serve } from '../platform/http/serve';

export const handler = serve([
  getMe,
  startSession,
  confirmWithCode,
  openAuthenticator,
  endSession,
  releaseContact,
  sendPhoneCode,
  permitSms,
  addPhone,
  addPassword,
  checkPassword,
  sendEmailCode,
  addEmail,
  sendApprovalCode,
  removeWayIn,
  approveLink,
  linkProvider,
]);
