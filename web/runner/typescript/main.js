// The worker that compiles TypeScript too. It is twenty times the size of the other.
import typescript from "typescript";
import { serve } from "../compile/serve.js";

serve(typescript);
