import DOMPurify from 'dompurify';

export interface CleanHtml {
  markup: string;
  /** Images that were left out because they are not on this origin. */
  heldBack: number;
  /** It sets colours, which were chosen for a white page. */
  hasColors: boolean;
}

const isLocal = (address: string): boolean =>
  address.startsWith('data:image/') ||
  (URL.canParse(address, location.href) && new URL(address, location.href).origin === location.origin);

/** HTML that can run nothing, ask for nothing and, unless allowed, load nothing from elsewhere. */
export function cleanHtml(html: string, allowRemoteImages: boolean): CleanHtml {
  // This document is inert: its images do not load.
  const body = DOMPurify.sanitize(html, {
    RETURN_DOM: true,
    USE_PROFILES: { html: true },
    ALLOW_DATA_ATTR: false,
    FORBID_TAGS: [
      'style',
      'form',
      'input',
      'button',
      'select',
      'textarea',
      'video',
      'audio',
      'source',
      'track',
      'dialog',
      'template',
      'area',
    ],
    FORBID_ATTR: ['class', 'id', 'srcset', 'background', 'poster', 'popover'],
  }) as HTMLElement;

  for (const { style } of body.querySelectorAll<HTMLElement>('[style]')) {
    // The browser has resolved escapes by now, except in custom properties.
    for (const property of Array.from(style)) {
      if (
        property.startsWith('--') ||
        /(url|image-set|image|src|var)\(|\\/i.test(style.getPropertyValue(property))
      )
        style.removeProperty(property);
    }
    // Writing it back drops whatever the browser did not understand.
    style.cssText = `${style.cssText.includes('var(') ? '' : style.cssText}`;
  }
  for (const link of body.querySelectorAll('a'))
    Object.assign(link, { target: '_blank', rel: 'noopener noreferrer' });
  const remote = [...body.querySelectorAll('img')].filter(
    (image) => !allowRemoteImages && !isLocal(image.getAttribute('src') ?? ''),
  );
  for (const image of remote) image.replaceWith(image.alt);
  return {
    markup: body.innerHTML,
    heldBack: remote.length,
    hasColors: body.querySelector('[style*="color"], [style*="background"], [color], [bgcolor]') !== null,
  };
}
