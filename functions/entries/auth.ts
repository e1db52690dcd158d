import { addPassword } from '../accounts/auth/add-password';
import { confirmWithCode, openAuthenticator } from '../accounts/auth/authenticator';
import { checkPassword } from '../accounts/auth/check-password';
import { endSession } from '../accounts/auth/end-session';
import { getMe } from '../accounts/auth/get-me';
import { sendApprovalCode } from '../accounts/auth/login-methods/approval';
import { approveLink, linkProvider } from '../accounts/auth/login-methods/link-provider';
import { removeWayIn } from '../accounts/auth/login-methods/remove-login-method';
import { addEmail, addPhone, sendEmailCode, sendPhoneCode } from '../accounts/auth/login-methods/set-contact';
import { permitSms } from '../accounts/auth/permit-sms';
import { releaseContact } from '../accounts/auth/release-contact';
import { startSession } from '../accounts/auth/start-session';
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
