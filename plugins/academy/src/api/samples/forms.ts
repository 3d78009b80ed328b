import type { SampleCourse } from './SampleCourse';

export const forms: SampleCourse = {
  id: 'accessible-forms',
  title: 'Forms that everyone can fill in',
  description:
    'Labels, errors and focus: make a sign-up form work by keyboard, by touch and with a screen reader.',
  category: 'web',
  length: 60,
  steps: [
    [
      'Start with real controls',
      'A native `button` or `input` already takes focus, answers to keys and tells a screen reader what it is. A styled `div` does none of that.\n\nMake a `form` with a name, an e-mail address and a submit button.',
    ],
    [
      'Label every field',
      'A label names the field for assistive technology, and a click on it focuses the field. A placeholder is no substitute, since it goes once typing starts.',
      '<label for="email">E-mail</label>\n<input id="email" name="email">',
    ],
    [
      'Choose the type',
      'The type sets the phone’s keyboard and the built-in checks. For digits that are not a quantity, such as a code, use text with `inputmode`.',
      '<input type="email">\n<input type="text" inputmode="numeric">',
    ],
    [
      'Let the browser help',
      '`autocomplete` says what a field is for, so that browsers and password managers can fill it in. Never block pasting.',
      '<input autocomplete="given-name">\n<input type="password" autocomplete="new-password">',
    ],
    [
      'Group related choices',
      'A `fieldset` with a `legend` gives a group its question. Radio buttons that share a `name` are one Tab stop, and the arrow keys move between them.',
      '<fieldset>\n  <legend>Delivery</legend>\n  <label><input type="radio" name="by"> Post</label>\n  <label><input type="radio" name="by"> Courier</label>\n</fieldset>',
    ],
    [
      'Attach hints',
      'State the rules before they are broken. `aria-describedby` has a screen reader say the hint after the label.',
      '<input id="password" aria-describedby="rule">\n<p id="rule">At least 12 characters.</p>',
    ],
    [
      'Write useful errors',
      'Say how to put it right, in words beside the field. A red border alone is lost on many people. Set `aria-invalid` only after they have had a chance to type.',
      '<input aria-invalid="true" aria-describedby="fault">\n<p id="fault">Enter an address like ada@example.com.</p>',
    ],
    [
      'Move the focus',
      'When a submit fails, keep what was typed and focus the first field with an error. Leave the submit button enabled: a disabled one cannot explain itself.',
      'form.querySelector(\'[aria-invalid="true"]\')?.focus();',
    ],
    [
      'Announce the result',
      'Changes inside an element with `role="status"` are read out without moving the focus. Put it in the page empty, and fill it in later.',
      '<p role="status"></p>',
    ],
    [
      'Contrast and size',
      'WCAG 2.2 level AA asks for a contrast of 4.5 to 1 for ordinary text, and 3 to 1 for what marks out a control. Targets should be at least 24 by 24 CSS pixels, or well spaced.\n\nKeep a focus ring, and style it with `:focus-visible`.',
    ],
    [
      'Test it',
      'Put the mouse away and fill in the form, with one mistake. Do it again at 200% zoom, and once with a screen reader.\n\nAn automatic checker finds missing labels, but cannot tell whether yours make sense.',
    ],
  ],
};
