import type { AccessChange } from '../../accounts/people/students-api';
import type { CourseEdit } from '../../content/authoring/edits';
import type { EXPORTS } from '../../finance/rules';

/** What an audit entry's subject is, which decides how it is named and where it links to. */
export type SubjectKind =
  | 'person'
  | 'attempt'
  | 'certificate'
  | 'content'
  | 'question'
  | 'stream'
  | 'teacher'
  | 'comment'
  | 'payment'
  | 'coupon'
  | 'month'
  | 'page'
  | 'text';

const COURSE_EDITS: Record<`course.edit.${CourseEdit['type']}`, string> = {
  'course.edit.addChapter': 'added a chapter to {content}',
  'course.edit.addLectures': 'added lectures to {content}',
  'course.edit.addQuiz': 'added a quiz to {content}',
  'course.edit.addTest': 'added a test to {content}',
  'course.edit.addCertification': 'added a certification to {content}',
  'course.edit.course': 'changed the details of {content}',
  'course.edit.salesPage': 'changed the sales page of {content}',
  'course.edit.certification': 'changed the certification of {content}',
  'course.edit.chapter': 'renamed {content}',
  'course.edit.item': 'changed {content}',
  'course.edit.test': 'changed the settings of {content}',
  'course.edit.setPaid': 'changed what is paid in {content}',
  'course.edit.move': 'moved {content}',
  'course.edit.remove': 'removed {content}',
  'course.edit.removePoster': 'removed the poster of {content}',
  'course.edit.removeCaptions': 'removed captions from {content}',
  'course.edit.dropUpload': 'dropped the video that was being prepared for {content}',
};

const ACCESS_CHANGES: Record<
  `access.${AccessChange['kind']}` | `person.access.${Exclude<AccessChange['kind'], 'invite' | 'erase'>}`,
  string
> = {
  'access.extend': 'extended the access of {text}',
  'access.setEnd': 'set the last day of {text}',
  'access.withdraw': 'withdrew the access of {text}',
  'access.restore': 'restored the access of {text}',
  'access.invite': 'invited the unclaimed among {text}',
  'access.erase': 'erased the unclaimed among {text}',
  'person.access.extend': 'extended the access of {person}',
  'person.access.setEnd': 'set the last day of {person}',
  'person.access.withdraw': 'withdrew the access of {person}',
  'person.access.restore': 'restored the access of {person}',
};

const FINANCE_EXPORTS: Record<`export.${keyof typeof EXPORTS}`, string> = {
  'export.month': 'exported all the books of {month}',
  'export.sales': 'exported the sales register of {month}',
  'export.gstr1': 'exported the GSTR-1 sheets of {month}',
  'export.invoices': 'exported the invoices and credit notes of {month}',
  'export.differences': 'exported the differences of {month}',
  'export.transfers': 'exported the bank transfers of {month}',
  'export.webhooks': 'exported the webhook log of {month}',
};

/**
 * The text of every staff action, shown after the actor's name. `{kind}` is the placeholder for the subject.
 */
export const AUDIT_ACTIONS = {
  'person.setRoles': 'set the roles of {person}',
  'person.suspend': 'suspended {person}',
  'person.reinstate': 'reinstated {person}',
  'person.changeEmail': 'changed the e-mail address of {person}',
  'person.changePhone': 'changed the phone number of {person}',
  'person.giveFuel': 'gave Fuel to {person}',
  'person.giveCoins': 'gave coins to {person}',
  'person.giveProduct': 'gave a product to {person}',
  'students.import': 'imported a sheet of students, with {text}',
  ...ACCESS_CHANGES,
  'fuel.extendEveryone': "extended everyone's Fuel",
  'authenticator.setUp': 'set up their authenticator',
  'authenticator.reset': 'reset the authenticator of {person}',

  'support.reply': 'replied to {person} in support',
  'support.close': 'closed the support conversation with {person}',
  'support.reopen': 'reopened the support conversation with {person}',
  'comment.keep': 'kept a reported comment {comment}',
  'comment.remove': 'removed a comment {comment}',
  'doubt.answer': 'answered a doubt of {person}',
  'doubt.close': 'closed a doubt of {person}',
  'doubt.publish': 'published an answer at {text}',
  'doubt.unpublish': 'unpublished an answer at {text}',
  'doubt.fromComment': 'made a doubt of a comment {comment}',
  'doubt.setTeachers': 'set who answers the doubts of {text}',

  'announcement.send': 'made an announcement to {text}',
  'announcement.cancel': 'cancelled the announcement {text}',
  'batch.save': 'saved the batch {text}',
  'batch.delete': 'deleted the batch {text}',
  'batch.setDates': 'changed when chapters and tests open for {text}',
  'batch.addMembers': 'added students to {text}',
  'batch.removeMember': 'took {person} out of a batch',
  'class.schedule': 'scheduled classes for {text}',
  'class.change': 'changed a class of {text}',
  'class.cancel': 'cancelled a class of {text}',
  'class.addRecording': 'added the recording of a class to {content}',
  'roster.export': 'downloaded the roster of {text}',

  'test.arrange': 'arranged the paper of {content}',
  'test.extend': 'extended the window of {content}',
  'test.postNotice': 'posted a notice in {content}',
  'test.removeNotice': 'took down a notice in {content}',
  'academy.export': 'exported the whole academy',
  'test.export': 'downloaded the results of {content}',
  'product.save': 'saved the product {text}',
  'offlineSale.record': 'recorded the sale {payment}, paid outside Razorpay',
  'offlineSale.cancel': 'cancelled the sale {payment}',
  'seats.give': 'gave out seats of {payment}',
  'seats.free': 'took back a seat of {payment}',
  'attempt.void': 'voided a test attempt of {attempt}',
  'certificate.revoke': 'revoked the certificate of {certificate}',
  'certificate.restore': 'restored the certificate of {certificate}',
  'certificate.correctName': 'corrected the name on the certificates of {certificate}',

  'course.create': 'created {content}',
  'course.import': 'imported {content}',
  'course.forceImport': 'imported {content}, overwriting other work',
  'course.publish': 'published {content}',
  'course.unpublish': 'unpublished {content}',
  'course.discardDraft': 'discarded the draft of {content}',
  'course.delete': 'deleted {content}',
  'course.reorder': 'moved {content} within its stream',
  ...COURSE_EDITS,
  'course.upload.video': 'uploaded a video for {content}',
  'course.upload.captions': 'uploaded captions for {content}',
  'course.upload.poster': 'uploaded a poster for {content}',
  'course.upload.notes': 'uploaded notes for {content}',
  'course.upload.slides': 'uploaded slides for {content}',
  'question.add': 'added a question to {content}',
  'question.edit': 'changed a question in {content}',
  'question.remove': 'removed a question from {content}',
  'question.import': 'imported questions into {content}',
  'question.pick': 'added questions from the library to {content}',
  'library.add': 'added the question {text} to the library',
  'library.edit': 'changed the library question {text}',
  'library.editMany': 'changed the labels of {text} in the library',
  'library.delete': 'deleted {text} from the library',
  'library.import': 'imported {text} into the library',
  'practice.openFree': 'opened {text} for practice, free',
  'practice.openPaid': 'opened {text} for practice, with Fuel',
  'practice.close': 'closed {text} for practice',
  'reports.closeCorrected': 'closed the reports on {question} as corrected',
  'reports.closeRight': 'closed the reports on {question} as right',
  'bank.regrade': 'regraded the attempts at {content}',
  'stream.create': 'created the stream {stream}',
  'stream.rename': 'renamed the stream {stream}',
  'stream.remove': 'removed the stream {stream}',
  'stream.reorder': 'reordered the streams',

  'faculty.save': 'saved the profile of {teacher}',
  'faculty.remove': 'removed the profile of {teacher}',
  'site.edit': 'changed {page}',
  'site.savePage': 'saved the page {page}',
  'site.removePage': 'removed the page {page}',
  'site.confirm': 'saved and confirmed {page}',
  'site.notice': 'changed the site notice',
  'site.salesPaused': 'set sales to paused',
  'site.salesOpen': 'set sales to open',
  'plans.save': 'saved the price list',
  'coupon.save': 'saved the coupon {coupon}',

  'payment.grant': 'granted the purchase of {payment}',
  'payment.refund': 'sent a refund for {payment}',
  'payment.withdraw': 'withdrew the purchase of {payment}',
  'payment.keep': 'kept {payment}, which has no order',
  'payment.undoReversal': 'undid a refund or lost dispute of {payment}',
  'testPurchases.takeBack': 'took back the purchases made with test keys',
  'testPurchases.keep': 'left the purchases made with test keys with their students',
  'invoice.correct': 'corrected the invoice {text}',
  'webhook.replay': 'replayed the webhook {text}',
  'reconciliation.run': 'compared the books with Razorpay from {text}',
  'difference.resolve': 'resolved the difference {text}',
  'settlements.upload': 'uploaded a settlement file',
  'settlements.remove': 'removed an uploaded settlement file',
  'month.close': 'closed {month}',
  ...FINANCE_EXPORTS,

  'table.restore': 'restored the data to {text}',
  'task.retry': 'retried a failed background task',
};

export type AuditAction = keyof typeof AUDIT_ACTIONS;
