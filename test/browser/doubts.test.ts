import sharp from 'sharp';
import { expect, it } from 'vitest';
import { sit } from '#test/attempts';
import { button, heading, hold, link, PHONE, see, withBrowser } from '#test/browser';
import { dialog } from '#test/console-steps';
import { FIRST_LECTURE, withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';
import { arriveAs, videoTime } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();

/** As a phone saves it: large, lying on its side, and with EXIF that says so. */
async function cameraPhoto() {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="2400" height="1800"><rect width="2400" height="1800" fill="ivory"/>
    <text transform="rotate(-90) translate(-1650 900)" font-size="220" fill="navy">25 = 10011 ?</text></svg>`;
  const photo = sharp(Buffer.from(svg))
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: 'Phone' } });
  return { name: 'IMG_1.jpg', mimeType: 'image/jpeg', buffer: await photo.jpeg().toBuffer() };
}

it('takes a photo doubt on a phone, which a teacher answers and publishes', async () => {
  const [phone, student] = [
    await openTab(cloud.url, { width: PHONE }),
    await cloud.newUser({ name: 'Zoravar Quill' }),
  ];
  await arriveAs(phone, student, `${FIRST_LECTURE}#t=28`);
  await expect.poll(() => videoTime(phone)).toBeGreaterThanOrEqual(28);
  await button(phone, 'Ask a doubt').click();
  await phone.getByLabel('Your doubt').fill('My remainders come out wrong for ');
  await button(phone, 'Maths').click();
  await button(phone, 'Subscript x₁').click();
  await phone.keyboard.type('25');
  const [chooser] = await Promise.all([phone.waitForEvent('filechooser'), button(phone, 'Camera').click()]);
  await chooser.setFiles(await cameraPhoto());
  await see(phone.getByAltText('Attachment 1'));
  await checkScreen(phone, 'doubt-ask');

  await phone.reload();
  await button(phone, 'Ask a doubt').click();
  await see(phone.getByAltText('Attachment 1'));
  await button(phone, 'Send').click();
  await dialog(phone).getByText('Why are the remainders read').click();
  await checkScreen(phone, 'doubt-similar');
  await button(phone, 'No, send my doubt').click();
  await button(phone, 'View').click();
  const saved = await phone.request.get(await phone.getByAltText('Attachment 1').getAttribute('src'));
  const { width, height, exif } = await sharp(await saved.body()).metadata();
  expect({ width, height, exif }).toEqual({ width: 1200, height: 1600, exif: undefined });

  const desk = await openTab(cloud.url);
  await arriveAs(desk, await cloud.newUser({ email: 'teacher@example.com' }), '/staff/doubts');
  await see(link(desk, 'My remainders'));
  await checkScreen(desk, 'doubt-inbox');
  await link(desk, 'My remainders').click();
  await see(dialog(desk).getByText('keep dividing by two'));
  await expect.poll(() => videoTime(desk)).toBeGreaterThanOrEqual(28);
  await desk.getByLabel('Your answer').fill('You read them from first to last. It is $11001_2$.');
  await see(button(desk, 'Give up the claim'));
  await button(desk, 'Saved replies').click();
  await button(desk, 'Save what I have written').click();
  await see(button(desk, 'Delete saved reply 1'));
  await button(dialog(desk), 'Close').click();
  await checkScreen(desk, 'doubt-answer');
  await button(desk, 'Send the answer').click();
  await button(desk, 'Publish').click();
  await dialog(desk).getByLabel('Question').fill('Why is 25 not 10011 in binary?');
  await dialog(desk).getByLabel('From the student').check();
  await checkScreen(desk, 'doubt-publish');
  await button(dialog(desk), 'Publish').click();
  await see(button(desk, 'Unpublish'));

  await see(phone.getByText('You read them from first to last'));
  await checkScreen(phone, 'doubt-thread');
  await button(phone, 'Mark as solved').click();
  await see(phone.getByText('Solved', { exact: true }));

  const reader = await cloud.newUser();
  await arriveAs(phone, reader, FIRST_LECTURE);
  await button(phone, 'Answered (2)').click();
  await phone.getByText('Why is 25 not 10011').click();
  await expect
    .poll(() => phone.getByAltText('Attachment 1').evaluate((image) => image.naturalWidth))
    .toBe(1200);
  expect(await phone.getByText('Zoravar').count()).toBe(0);
  await checkScreen(phone, 'doubt-published');

  const { attemptId } = await sit(cloud, reader, { quizId: 'ec01_1_q' }, 0);
  await phone.goto(`/result/quiz?attempt=${attemptId}`);
  await button(phone, 'Ask a doubt').first().click();
  await phone.getByLabel('Your doubt').fill('Where does this key come from?');
  await button(phone, 'Send').click();
  await see(button(phone, 'View'));
  await checkScreen(phone, 'doubt-solution');
  await desk.goto('/staff/doubts');
  await link(desk, 'Where does this key').click();
  await see(dialog(desk).getByText(/^Key: /));
  await checkScreen(desk, 'doubt-question');
  await button(desk, 'Next doubt').click();
  await see(heading(desk, 'Binary Numbers at 0:20'));
});

it("asks for a lecture's answers without waiting for any other reply", async () => {
  const page = await openTab(cloud.url);
  await arriveAs(page, await cloud.newUser(), '/about');
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const release = await hold(page, '**/api/**');
  await page.goto(FIRST_LECTURE);
  await expect
    .poll(() => asked)
    .toEqual(expect.arrayContaining(['/api/doubts/offer', '/api/doubts/answers']));
  release();
  await see(page.getByRole('button', { name: /^Answered/ }));
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
