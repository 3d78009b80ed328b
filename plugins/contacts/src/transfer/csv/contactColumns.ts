import type { SheetField } from '@dashloom/core/transfer';

/** Google numbers its addresses, as in "Address 1 - City", and Outlook names them, as in "Home City". */
const addressPart = (part: string, ...others: string[]): SheetField => ({
  many: true,
  headers: [new RegExp(`^(address\\d*|home|business|work|other)?(${part})$`), ...others],
});

export const contactColumns = {
  firstName: {
    headers: [
      'Given Name',
      'Forename',
      'First',
      'Ad',
      'Adı',
      'İsim',
      'Vorname',
      'Prénom',
      'Nombre',
      'الاسم الأول',
    ],
  },
  middleName: { headers: ['Additional Name', 'İkinci Ad', 'Weitere Vornamen', 'الاسم الأوسط'] },
  lastName: {
    headers: [
      'Family Name',
      'Surname',
      'Last',
      'Soyad',
      'Soyadı',
      'Nachname',
      'Nom de famille',
      'Apellidos',
      'اسم العائلة',
      'الاسم الأخير',
    ],
  },
  fullName: {
    headers: [
      'Full Name',
      'Name',
      'Display Name',
      'Contact',
      'Contact Name',
      'Ad Soyad',
      'Adı Soyadı',
      'Nom',
      'الاسم',
      'الاسم الكامل',
    ],
  },
  nickname: { headers: ['Takma ad', 'Spitzname', 'الاسم المستعار'] },
  company: {
    headers: [
      'Company',
      'Organization Name',
      'Organization 1 - Name',
      'Company Name',
      /^organi[sz]ation$/,
      'Şirket',
      'Firma',
      'Société',
      'Empresa',
      'الشركة',
    ],
  },
  jobTitle: {
    headers: [
      'Job Title',
      'Organization Title',
      'Organization 1 - Title',
      'Position',
      'İş Unvanı',
      'Unvan',
      'المسمى الوظيفي',
      'الوظيفة',
      'Role',
      'Title',
    ],
  },
  email: {
    many: true,
    headers: [
      /^(work|home|personal|primary|secondary|other)?e?(mail|posta)\d*(address|adresse|adresi|value)?\d*$/,
      'البريد الإلكتروني',
      'البريد',
    ],
  },
  emailLabel: { many: true, headers: [/^email\d+(label|type)$/] },
  phone: {
    many: true,
    headers: [
      /^phone\d+value$/,
      /^(business|home|work|mobile|cell|other|car|primary|radio|companymain|assistants|office)?((tele)?phone(number|no)?|fax)\d*$/,
      /^(mobile|cell|tel|pager|gsm|cep|(cep|is|ev|mobil)?telefonu?\d*)$/,
      'الهاتف',
      'رقم الهاتف',
      'الجوال',
    ],
  },
  phoneLabel: { many: true, headers: [/^phone\d+(label|type)$/] },
  address: {
    many: true,
    headers: [/^(home|business|work|postal|mailing)?address(\d+formatted)?$/, 'Adres', 'Adresse', 'العنوان'],
  },
  street: addressPart('street\\d?|streetaddress|extendedaddress|pobox', 'Sokak', 'Straße', 'الشارع'),
  city: addressPart('city|town', 'Şehir', 'Ort', 'المدينة'),
  region: addressPart('region|state|province|county'),
  postcode: addressPart('postalcode|postcode|zip|zipcode', 'Posta Kodu', 'PLZ', 'الرمز البريدي'),
  country: addressPart('country|countryregion', 'Ülke', 'Land', 'البلد'),
  birthday: {
    type: 'date',
    headers: [
      'Date of Birth',
      'Birth Date',
      'DOB',
      'Doğum Günü',
      'Doğum Tarihi',
      'Geburtstag',
      'تاريخ الميلاد',
    ],
  },
  notes: { headers: ['Notes', 'Note', 'Comments', 'Notlar', 'Notizen', 'ملاحظات'] },
  groups: {
    headers: [
      'Groups',
      'Labels',
      'Group Membership',
      'Categories',
      'Group',
      'Tags',
      'Gruplar',
      'Kategoriler',
      'المجموعات',
    ],
  },
  starred: { headers: ['Favourite', 'Favorite'] },
} satisfies Record<string, SheetField>;

export type ContactColumn = keyof typeof contactColumns;
