import { DateField, FormDialog, TagsField, TextField, useRecordForm } from '@dashloom/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProfileDetails } from '../api/generated';
import { useCalls } from '../hooks';

const jobText = ({ company, date }: ProfileDetails['work']['jobs'][number]): string =>
  date ? `${company} (${date})` : company;

function jobFrom(text: string): ProfileDetails['work']['jobs'][number] {
  const [, company = text, date = ''] = /^(.+) \(([^()]*)\)$/.exec(text) ?? [];
  return { company, date };
}

export function AboutForm({
  details,
  onClose,
}: {
  details: ProfileDetails;
  onClose: () => void;
}): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const [record] = useState({
    id: 'own',
    version: 1,
    general: details.general,
    contact: details.contact,
    work: { ...details.work, jobs: details.work.jobs.map(jobText) },
    groups: details.groups.map(({ name }) => name),
  });
  const form = useRecordForm({
    record,
    async update(changes) {
      const general = { ...record.general, ...changes.general };
      const contact = { ...record.contact, ...changes.contact };
      const work = { ...record.work, ...changes.work };
      const groups = changes.groups ?? record.groups;
      await call('saveAbout', {
        body: {
          general,
          contact,
          work: { ...work, jobs: work.jobs.map(jobFrom) },
          groups: groups.map((name) => ({ name })),
        },
      });
      return { ...record, general, contact, work, groups };
    },
    onSaved: onClose,
  });
  const field = (name: string): { name: string; label: string } => ({
    name,
    label: t(`details.${name.split('.').at(-1)}`),
  });
  return (
    <FormDialog form={form} title={t('profile.edit')} onClose={onClose}>
      <TextField {...field('general.about')} rows={3} autoFocus />
      <TextField {...field('general.gender')} />
      <DateField {...field('general.birthday')} />
      <TagsField {...field('general.locations')} />
      <TextField {...field('work.occupation')} />
      <TextField {...field('work.skills')} />
      <TagsField {...field('work.jobs')} hint={t('details.jobsHint')} />
      <TextField {...field('contact.address')} />
      <TagsField {...field('contact.tel')} />
      <TagsField {...field('contact.emails')} />
      <TagsField {...field('contact.websites')} />
      <TagsField {...field('groups')} />
    </FormDialog>
  );
}
