import { Icon } from '@dashloom/core';
import { Accordion, AccordionDetails, AccordionSummary, Typography } from '@mui/material';
import keyboardArrowDownIcon from 'dashloom:icon/keyboard_arrow_down';
import { useId, useState, type ReactElement } from 'react';

const answers = [
  ['Delivery', 'Two working days within the country'],
  ['Returns', 'Free for thirty days'],
  ['Warranty', 'Two years on all furniture'],
] as const;

export default function AccordionExample(): ReactElement {
  const id = useId();
  const [open, setOpen] = useState('Delivery');
  return (
    <div>
      {answers.map(([topic, answer]) => (
        <Accordion
          key={topic}
          variant="outlined"
          disableGutters
          expanded={open === topic}
          onChange={(_event, isOpen) => setOpen(isOpen ? topic : '')}
          slotProps={{ heading: { component: 'h2' } }}
        >
          <AccordionSummary
            id={id + topic}
            aria-controls={`${id}${topic}-text`}
            expandIcon={<Icon icon={keyboardArrowDownIcon} />}
          >
            <Typography component="span">{topic}</Typography>
          </AccordionSummary>
          <AccordionDetails>{answer}</AccordionDetails>
        </Accordion>
      ))}
    </div>
  );
}
