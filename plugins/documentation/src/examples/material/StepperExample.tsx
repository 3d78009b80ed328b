import { Step, StepButton, Stepper } from '@mui/material';
import { useState, type ReactElement } from 'react';

const steps = ['Basket', 'Address', 'Payment'];

export default function StepperExample(): ReactElement {
  const [step, setStep] = useState(1);
  return (
    <Stepper nonLinear activeStep={step} alternativeLabel>
      {steps.map((title, index) => (
        <Step key={title} completed={index < step}>
          <StepButton onClick={() => setStep(index)}>{title}</StepButton>
        </Step>
      ))}
    </Stepper>
  );
}
