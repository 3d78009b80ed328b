import { expect, it } from 'vitest';
import { htmlToText } from './htmlToText';

it('reads the named letters and signs that mail programs write', () => {
  expect(
    htmlToText('Don&rsquo;t &ldquo;caf&eacute;&rdquo; &mdash; &Ccedil;ay&nbsp;&euro;5 &iexcl;&yuml;&hellip;'),
  ).toBe('Don’t “café” — Çay €5 ¡ÿ…');
});

it('decodes once, and leaves a name that it does not know', () => {
  expect(htmlToText('&amp;eacute; &nosuch; &constructor;')).toBe('&eacute; &nosuch; &constructor;');
});

it("leaves out comments, such as Outlook's settings, but not what stands between two of them", () => {
  const settings = '<!--[if mso]><xml><o:PixelsPerInch>96</o:PixelsPerInch></xml><![endif]-->';
  expect(htmlToText(`${settings}<!--[if !mso]><!--><p>Hello</p><!--<![endif]--><!-- a > b -->`)).toBe(
    'Hello',
  );
  expect(htmlToText('<style><!-- p {}</style>Hello<!-->, you')).toBe('Hello, you');
});
