import { Button, MobileStepper, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

const steps = ['Unpack the legs', 'Fix them to the top', 'Turn the desk over'];

export default function MobileStepperExample(): ReactElement {
  const [step, setStep] = useState(0);
  return (
    <Stack sx={{ gap: 2, maxWidth: 360 }}>
      <Typography role="status">{steps[step]}</Typography>
      <MobileStepper
        position="static"
        steps={steps.length}
        activeStep={step}
        backButton={
          <Button disabled={step === 0} onClick={() => setStep(step - 1)}>
            Back
          </Button>
        }
        nextButton={
          <Button disabled={step === steps.length - 1} onClick={() => setStep(step + 1)}>
            Next
          </Button>
        }
      />
    </Stack>
  );
}
