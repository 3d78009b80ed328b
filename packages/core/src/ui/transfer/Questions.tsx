import { FormControlLabel, Radio, RadioGroup, Typography } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormats } from '../../i18n/useFormats';
import type { Answers, Question, Remark } from '../../transfer/Importer';

const codePages = ['windows-1252', 'windows-1254', 'windows-1256', 'windows-1250', 'windows-1251'];
const codePageQuestion: Question = { name: 'encoding', choices: codePages.map((value) => ({ value })) };

interface AnswerProps {
  answers: Answers;
  onAnswer: (answers: Answers) => void;
}

function Choices({
  question: { name, choices },
  answers,
  onAnswer,
}: AnswerProps & { question: Question }): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const id = useId();
  const shown = (example: string): string =>
    name === 'dateOrder'
      ? formats.date(example, { dateStyle: 'long' })
      : name === 'decimal'
        ? formats.number(Number(example))
        : example;
  const titleOf = (value: string): string =>
    t([`transfer.answers.${name}.${value}`, `transfer.answers.${name}.other`], {
      defaultValue: value,
      value,
    });
  return (
    <div>
      <Typography id={id} variant="subtitle2" component="p">
        {t(`transfer.answers.${name}.title`)}
      </Typography>
      <RadioGroup
        row
        aria-labelledby={id}
        value={String((answers[name] as string | number | undefined) ?? '')}
        onChange={(_event, value) => onAnswer({ [name]: name === 'headerRow' ? Number(value) : value })}
      >
        {choices.map(({ value, example }) => (
          <FormControlLabel
            key={value}
            value={value}
            control={<Radio size="small" />}
            label={
              <>
                {titleOf(value)}
                {example && ': '}
                {example && <bdi>{shown(example)}</bdi>}
              </>
            }
          />
        ))}
      </RadioGroup>
    </div>
  );
}

/** What the file has left open. A code page that was guessed can be corrected too. */
export function Questions({
  questions,
  notes = [],
  answers,
  onAnswer,
}: AnswerProps & { questions: Question[]; notes?: Remark[] }): ReactNode {
  const guessed = notes.find(({ code }) => code === 'guessedEncoding')?.values?.encoding as
    string | undefined;
  const encoding = answers.encoding ?? guessed;
  const isAsked = questions.some(({ name }) => name === 'encoding');
  return [...questions, ...(encoding && !isAsked ? [codePageQuestion] : [])].map((question) => (
    <Choices key={question.name} question={question} answers={{ ...answers, encoding }} onAnswer={onAnswer} />
  ));
}
