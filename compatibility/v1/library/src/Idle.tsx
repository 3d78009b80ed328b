export default function Idle(): null {
  return null;
}
