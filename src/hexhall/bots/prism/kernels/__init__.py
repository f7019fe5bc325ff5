"""The compiled part of the Prism Hex search. Colours and seats count from 0 here."""
