import type { Entry } from '../../api/details';
import {
  joinAddress,
  toContact,
  withoutSystemGroups,
  type Note,
  type PortableContact,
} from '../PortableContact';
import { readBirthday } from '../readBirthday';
import { readPhoto } from './readPhoto';
import type { Card, Property } from './splitCards';
import { PRODUCT_ID } from './writeCards';

const unescaped = (text = ''): string =>
  text.replace(/\\([nN\\,;:"])/g, (_escape, sign: string) => (/n/i.test(sign) ? '\n' : sign)).trim();

/** The parts between the signs that have no backslash before them. */
function partsOf(property: Property | undefined, sign: ';' | ','): string[] {
  const parts = `${property?.value ?? ''}${sign}`.matchAll(
    new RegExp(`((?:\\\\.|[^\\\\${sign}])*\\\\?)${sign}`, 'gs'),
  );
  return [...parts].map(([, part]) => unescaped(part));
}

/** These say how to reach it or how it is encoded, and not whose it is. */
const NO_LABEL = /^(internet|voice|pref|x400|quoted-printable|8bit|7bit)$/i;

function labelOf({ group, parameters }: Property, { properties }: Card): string {
  const tied = group && properties.find((other) => other.group === group && other.name === 'X-ABLABEL');
  if (tied) return unescaped(tied.value).replace(/^_\$!<(.*)>!\$_$/, '$1');
  const types = (parameters.get('TYPE') ?? []).filter((type) => !NO_LABEL.test(type));
  return types
    .map((type) =>
      type
        .toLowerCase()
        .replace(/^x-/, '')
        .replace(/^cell$/, 'mobile'),
    )
    .join(' ')
    .replace(/^./, (letter) => letter.toUpperCase());
}

function addressIn(property: Property): string {
  const [box, flat, street, city, region, postcode, country] = partsOf(property, ';');
  return joinAddress({
    street: [box, flat, street].filter(Boolean).join('\n'),
    city,
    region,
    postcode,
    country,
  });
}

export function readCard(card: Card, note: Note): PortableContact {
  const all = (name: string): Property[] =>
    card.properties.filter((property) => property.name === name && /[^\s;]/.test(property.value));
  const text = (name: string): string => unescaped(all(name)[0]?.value);
  const entries = (name: string): Entry[] =>
    all(name).map((property) => ({
      label: labelOf(property, card),
      value: unescaped(property.value).replace(/^(tel|mailto):/i, ''),
    }));

  const [lastName = '', name = '', middle, prefix, suffix] = partsOf(all('N')[0], ';');
  const [company = ''] = partsOf(all('ORG')[0], ';');
  const [emails, phones] = [entries('EMAIL'), entries('TEL')];
  // A card must have a formatted name, so one for no person repeats something else there.
  const isStandIn =
    !name &&
    !lastName &&
    [company, text('NICKNAME'), emails[0]?.value, phones[0]?.value].includes(text('FN'));
  const assembled = [prefix, name, middle, lastName, suffix].filter(Boolean).join(' ');

  const born = all('BDAY')[0];
  const birthday = born && readBirthday(text('BDAY'), born.parameters.get('X-APPLE-OMIT-YEAR')?.[0]);
  if (born && !birthday) note('notBirthday', { text: text('BDAY') });
  const photos = all('PHOTO');
  const photo = photos.find(({ value }) => !/^http/i.test(value)) ?? photos[0];
  const [address = '', ...otherAddresses] = all('ADR').map(addressIn);
  const unplaced = [...otherAddresses, ...all('URL').map(({ value }) => unescaped(value))];
  if (unplaced.length > 0) note('noField', { text: unplaced.join('; ').replaceAll('\n', ', ') });
  const categories = all('CATEGORIES')
    .flatMap((property) => partsOf(property, ','))
    .filter(Boolean);

  return toContact(
    {
      name,
      lastName,
      fullName: isStandIn ? '' : text('FN') || assembled,
      avatar: photo ? readPhoto(photo, note) : null,
      nickname: text('NICKNAME'),
      company,
      jobTitle: text('TITLE') || text('ROLE'),
      emails,
      phones,
      address: address || text('LABEL'),
      birthday: birthday ?? '',
      notes: [...new Set(all('NOTE').map(({ value }) => unescaped(value)))].join('\n\n'),
      ...(text('PRODID') === PRODUCT_ID
        ? { groups: categories, starred: !!text('X-STARRED') }
        : withoutSystemGroups(categories)),
    },
    note,
  );
}
